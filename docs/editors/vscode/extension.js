// Starts `carc lsp` for scenario files.

const { workspace } = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

let client;

exports.activate = () => {
  const server = { command: workspace.getConfiguration("carc").get("path"), args: ["lsp"] };
  const documentSelector = ["file", "untitled"].map((scheme) => ({ scheme, language: "carc" }));
  client = new LanguageClient("carc", "carc", server, { documentSelector });
  return client.start();
};

exports.deactivate = () => client?.stop();
