import { build, preview } from "vite";

/** Builds the site and serves it under a sub-path, on a free port, so that every test proves that it works there. */
export default async function serveSite() {
  await build({ logLevel: "warn" });
  const server = await preview({ base: "/some/sub-path/", preview: { port: 0 }, logLevel: "warn" });
  process.env.SITE_URL = server.resolvedUrls?.local[0];
  return () => server.close();
}
