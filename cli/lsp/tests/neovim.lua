-- Opens a new pack in Neovim, set up by the manual's own lines, and works in it as a designer would.
-- Usage: nvim --clean -l neovim.lua MANUAL_PAGE, inside the pack and with `onplay` on the path.

local page = table.concat(vim.fn.readfile(arg[1]), "\n")
assert(load((assert(page:match("```lua\n(vim%.lsp.-)```")))))()
vim.cmd("filetype on")
vim.cmd.edit("cards.yaml")

local function wait_until(is_so, what)
  assert(vim.wait(60000, is_so, 10), "it never came: " .. what)
end
wait_until(function() return #vim.lsp.get_clients({ bufnr = 0, method = "textDocument/hover" }) == 1 end, "the server")

local function ask(method)
  local at = vim.lsp.util.make_position_params(0, "utf-16")
  return vim.inspect(vim.lsp.buf_request_sync(0, "textDocument/" .. method, at, 60000))
end

local function shows(method, wanted)
  local reply = ask(method)
  assert(reply:find(wanted, 1, true), method .. " lacks " .. wanted .. ": " .. reply)
end

vim.fn.search("^  bite", "e")
shows("hover", "Deal 3 damage to an enemy.")

local line = vim.fn.search("damage: 3", "e")
vim.cmd.normal("sowner.mna")
wait_until(function() return #vim.diagnostic.get(0) == 1 end, "a problem")
local problem = vim.diagnostic.get(0)[1]
assert(problem.lnum == line - 1 and problem.message:find("did you mean `mana`"), vim.inspect(problem))
shows("completion", '"max_mana"')

vim.cmd.normal("ciwmana")
wait_until(function() return #vim.diagnostic.get(0) == 0 end, "the end of the problem")

vim.fn.search("effects.drain", "e")
vim.lsp.buf.definition()
wait_until(function() return vim.api.nvim_buf_get_name(0):find("effects.lua") ~= nil end, "the script")
assert(vim.api.nvim_get_current_line():find("drain"))
print("Neovim shows problems, completes, explains and jumps.\n")
