import { exercises } from "virtual:exercises";
import { lazy, useLayoutEffect } from "react";
import { Link, Route, Router, Switch } from "wouter";
import { useHashLocation } from "wouter/use-hash-location";
import { useLanguage, useSay } from "../language/language.ts";
import { Header } from "./header.tsx";
import { Pane } from "./pane.tsx";
import styles from "./shell.module.css";
import { useTheme } from "./theme.ts";

const ExercisePage = lazy(() => import("../lesson/exercise-page.tsx"));

export function App() {
  const language = useLanguage();
  const say = useSay();
  const theme = useTheme();
  useLayoutEffect(() => {
    document.documentElement.lang = language;
    document.documentElement.dataset.theme = theme;
  }, [language, theme]);

  return (
    <Router hook={useHashLocation}>
      <Header />
      <main className={styles.main}>
        <Switch>
          {exercises.map((exercise) => (
            <Route key={exercise.meta.id} path={`/${exercise.meta.id}`}>
              <Pane key={exercise.meta.id}>
                <ExercisePage exercise={exercise} />
              </Pane>
            </Route>
          ))}
          <Route>
            {exercises.map(({ meta }) => (
              <p key={meta.id}>
                <Link href={`/${meta.id}`}>{say(meta.title)}</Link>
              </p>
            ))}
          </Route>
        </Switch>
      </main>
    </Router>
  );
}
