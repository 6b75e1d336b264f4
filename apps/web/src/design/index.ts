export { Button, buttonClass } from "./button.tsx";
export { classes } from "./classes.ts";
export { type Attempt, attempt, ErrorText } from "./error-text.tsx";
export { Checkbox, Choice, Select, Slider, TextField } from "./fields.tsx";
export { Icon, type IconName } from "./icon.tsx";
export { Scroller } from "./scroller.tsx";
export { Badge, Card, Note, Row, Stack, Stage, type Tone } from "./surfaces.tsx";
