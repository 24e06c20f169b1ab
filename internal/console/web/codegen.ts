import type { CodegenConfig } from "@graphql-codegen/cli";

export default {
  schema: "../../../schema.graphqls",
  documents: "src/**/*.graphql",
  generates: {
    "src/generated.ts": {
      plugins: ["typescript-operations", "typed-document-node"],
      config: { documentMode: "string", scalars: { DateTime: "string" }, strictScalars: true, useTypeImports: true },
    },
  },
} satisfies CodegenConfig;
