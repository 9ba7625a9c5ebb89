import { type Listing, tiles } from "#site/emblems";
import { CAMPAIGN } from "./campaign.js";

export default {
  order: 110,
  emblem: () => tiles("C A T / +U +N +S / O W L"),
  campaign: CAMPAIGN,
  pages: { make: { tab: "Make", open: async () => (await import("./maker.js")).makerPage() } },
  // Python's `to_link` puts a puzzle straight after the #.
  openLink: async (fragment) => (await import("./maker.js")).linkPage(fragment),
} satisfies Listing;
