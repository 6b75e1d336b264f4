import { buttonClass } from "@lab/web-kit/design/index.ts";
import { useSay } from "@lab/web-kit/language/language.ts";
import { Link } from "wouter";

export function HandInLink() {
  const say = useSay();
  return (
    <Link href="/hand-in" className={buttonClass()}>
      {say({ ru: "Сдать работу", en: "Hand in" })}
    </Link>
  );
}
