/** A referee behind nginx, set up as docs/referee-hosting.md says but for ports and paths. */

import { execFileSync, spawn } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { ROOT } from "../scripts/paths.js";
import { pathOf } from "../scripts/programs.js";
import { freePort } from "./ports.js";

export interface Hosted {
  /** The page's address. */
  readonly url: string;
  /** The link in the latest mail. */
  readonly link: () => string | undefined;
  /** Each request so far: its status, what the limit made of it, and its path. */
  readonly log: () => string[];
  readonly stop: () => void;
}

const STORES = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];

function configuration(folder: string, outer: number, inner: number): string {
  const manual = readFileSync(join(ROOT, "docs/referee-hosting.md"), "utf8");
  const recipe = /```nginx\n(.*?)```/s
    .exec(manual)![1]!
    .replace("listen 443", `listen 127.0.0.1:${outer}`)
    .replaceAll("127.0.0.1:8000", `127.0.0.1:${inner}`)
    .replaceAll("/etc/ssl/example.org", folder);
  return `daemon off; master_process off; pid nginx.pid; events { worker_connections 1024; }
http {
${STORES.map((name) => `${name}_temp_path ${name};`).join("\n")}
log_format limits '$status $limit_req_status $request_uri';
access_log access.log limits;
${recipe}}`;
}

/** Starts both in a folder. They take a moment to answer. */
export async function hostReferee(folder: string): Promise<Hosted> {
  const [outer, inner] = [await freePort(), await freePort()];
  const url = `https://127.0.0.1:${outer}/daily/`;
  const certify = "req -x509 -newkey rsa:2048 -nodes -subj /CN=127.0.0.1";
  const files = "-keyout privkey.pem -out fullchain.pem";
  execFileSync(pathOf("OPENSSL"), `${certify} ${files}`.split(" "), { cwd: folder, stdio: "pipe" });
  writeFileSync(join(folder, "nginx.conf"), configuration(folder, outer, inner));
  const nginx = spawn(pathOf("NGINX"), ["-p", folder, "-c", "nginx.conf", "-e", "error.log"], {
    stdio: "inherit",
  });
  const referee = spawn("seedpuzzles", ["serve", "--port", `${inner}`, "--root-path", "/daily"], {
    cwd: folder,
    env: { ...process.env, REFEREE_LINK_URL: `${url}sign-in` },
  });
  let printed = "";
  for (const stream of [referee.stdout, referee.stderr]) {
    stream.on("data", (text) => (printed += String(text)));
  }
  return {
    url,
    link: () => printed.match(/\S+#token=\S+/g)?.at(-1),
    log: () => readFileSync(join(folder, "access.log"), "utf8").trim().split("\n"),
    stop: () => [nginx, referee].forEach((server) => server.kill()),
  };
}
