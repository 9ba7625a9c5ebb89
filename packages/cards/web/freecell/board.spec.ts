import { playsOnPhone } from "#e2e/access";

playsOnPhone("freecell", 'theme="colour-blind"', /^Free cell a: .* Column 8: \w+ of \w+, /);
