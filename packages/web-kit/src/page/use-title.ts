import { useEffect } from "react";

/** Puts a page's title before the site's, for as long as the page is shown. */
export function useTitle(title: string): void {
  useEffect(() => {
    const usual = document.title;
    document.title = `${title} · ${usual}`;
    return () => {
      document.title = usual;
    };
  }, [title]);
}
