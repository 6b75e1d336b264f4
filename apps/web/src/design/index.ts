export { Button, buttonClass } from "./button.tsx";
export { classes } from "./classes.ts";
export { attempt, ErrorText } from "./error-text.tsx";
export { Checkbox, Choice, Select, Slider, TextField } from "./fields.tsx";
export { Icon } from "./icon.tsx";
export { Scroller } from "./scroller.tsx";
export { Badge, Card, Note, Row, Stack, Stage, type Tone } from "./surfaces.tsx";
