// Writes the scripts and styles in ../assets. They are committed, so that building the server needs only Go.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const { metafile } = await build({
  entryPoints: [
    { in: "src/main.tsx", out: "main" },
    { in: "src/styles/console.css", out: "console" },
    { in: "src/playground/playground.ts", out: "playground" },
    { in: "src/playground/playground.css", out: "playground" },
  ],
  outdir: "../assets",
  bundle: true,
  minify: true,
  format: "esm",
  metafile: true,
  banner: { js: "// Built from internal/console/web. The libraries' licences are in licenses.txt." },
});

const bundled = Object.keys(metafile.inputs).flatMap(
  (path) => path.match(/^node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? [],
);
const notices = [...new Set(bundled)].sort().map((folder) => {
  const { name, license } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  return `== ${name} (${license})\n\n${file ? readFileSync(`${folder}/${file}`, "utf8").trim() : ""}\n`;
});
writeFileSync("../assets/licenses.txt", notices.join("\n"));
