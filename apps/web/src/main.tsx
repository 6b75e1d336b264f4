import "@lab/web-kit/design/tokens.css";
import "@lab/web-kit/design/base.css";
import "@lab/web-kit/design/syntax.css";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { App } from "./shell/app.tsx";

const root = document.getElementById("root");
if (root) {
  createRoot(root).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
}
