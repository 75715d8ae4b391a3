// Starts `onplay lsp`, which does all the work.

const vscode = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

/** @type {LanguageClient | undefined} */
let client;

/**
 * @param {vscode.ExtensionContext} context
 * @returns {Promise<void>}
 */
exports.activate = async (context) => {
  const command = vscode.workspace.getConfiguration("onplay").get("command", "onplay");
  // Sheets and translations are mostly saved by other programs.
  const fileEvents = vscode.workspace.createFileSystemWatcher("**/*.{yaml,yml,lua,luau,csv,tsv,xlsx,po}");
  context.subscriptions.push(fileEvents);
  const documentSelector = [{ scheme: "file", pattern: "**/*.{yaml,yml,lua,luau,csv,tsv,po}" }];
  client = new LanguageClient("onplay", { command, args: ["lsp"] }, { documentSelector, synchronize: { fileEvents } });
  try {
    await client.start();
  } catch {
    client = undefined;
    vscode.window.showErrorMessage(`Cannot run "${command} lsp". Install onplay, or give its path in the setting onplay.command.`);
  }
};

/** @returns {Promise<void> | undefined} */
exports.deactivate = () => client?.stop();
