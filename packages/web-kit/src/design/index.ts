export { asError, attempt } from "./attempt.ts";
export { Button, buttonClass, firstClick } from "./button.tsx";
export { classes } from "./classes.ts";
export { ErrorText } from "./error-text.tsx";
export { Checkbox, Choice, Select, Slider, TextField } from "./fields.tsx";
export { Icon } from "./icon.tsx";
export { Scroller } from "./scroller.tsx";
export { Aside, Badge, Card, Night, Note, Row, Stack, Stage, type Tone } from "./surfaces.tsx";
export { readNumber, readText, readYear } from "./typed.ts";
