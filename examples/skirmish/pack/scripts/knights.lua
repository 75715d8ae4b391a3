local M = {}

---@param ctx onplay.Ctx
---@return boolean
function M.is_flanked(ctx)
  return #ctx.target.neighbors == 2
end

---@param ctx onplay.Ctx
---@return onplay.Entity[]
function M.outermost(ctx)
  local row = ctx.targets
  if #row <= 2 then
    return row
  end
  return { row[1], row[#row] }
end

---@param ctx onplay.Ctx
---@return integer
function M.costs_in_hand(ctx)
  ---@type table<integer, boolean>
  local seen = {}
  local count = 0
  for _, card in ipairs(ctx.owner.hand) do
    if not seen[card.cost] then
      seen[card.cost] = true
      count = count + 1
    end
  end
  return count
end

---@param ctx onplay.Ctx
function M.levy(ctx)
  local card = ctx:choose(ctx.target, ctx.target.board, "Return a unit to your hand")
  if card ~= nil then
    ctx:gain_mana(ctx.owner, card.cost)
    ctx:send(card, "hand")
  end
end

return M
