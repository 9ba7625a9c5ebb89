import { playsOnPhone } from "#e2e/access";

playsOnPhone(
  "klondike",
  'theme="dark"',
  /^Stock: \d+ face down\..* Pile 7: 6 face down, \w+ of \w+/,
);
