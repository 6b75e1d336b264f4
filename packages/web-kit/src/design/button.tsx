import type { ComponentProps, MouseEvent } from "react";
import styles from "./button.module.css";
import { classes } from "./classes.ts";
import { Icon, type IconName } from "./icon.tsx";

type Variant = "primary" | "plain" | "quiet";

interface ButtonProps extends ComponentProps<"button"> {
  variant?: Variant;
  /** A button with only an icon needs an `aria-label`, which is its tooltip too. */
  icon?: IconName;
}

/** Makes a link look like a button. */
export function buttonClass(variant: Variant = "plain"): string {
  return classes(styles.button, styles[variant]);
}

/** For an action that moves things about: the second half of a double click does not repeat it. */
export function firstClick(action: () => void): (event: MouseEvent) => void {
  return ({ detail }) => {
    if (detail < 2) action();
  };
}

/** Plain unless given a `variant`, and square if it has only an icon. */
export function Button({ variant, icon, className, children, ...rest }: ButtonProps) {
  return (
    <button
      type="button"
      title={rest["aria-label"]}
      className={classes(buttonClass(variant), children === undefined && styles.square, className)}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
