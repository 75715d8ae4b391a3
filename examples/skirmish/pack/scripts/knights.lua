local M = {}

function M.is_flanked(ctx: Context): boolean
  return #ctx.target.neighbors == 2
end

function M.outermost(ctx: Context): { Entity }
  local row = ctx.targets
  if #row <= 2 then
    return row
  end
  return { row[1], row[#row] }
end

function M.costs_in_hand(ctx: Context): number
  local seen: { [number]: boolean } = {}
  local count = 0
  for _, card in ipairs(ctx.owner.hand) do
    if not seen[card.cost] then
      seen[card.cost] = true
      count = count + 1
    end
  end
  return count
end

function M.levy(ctx: Context)
  local card = ctx:choose(ctx.target, ctx.target.board, "Return a unit to your hand")
  if card ~= nil then
    ctx:gain_mana(ctx.owner, card.cost)
    ctx:send(card, "hand")
  end
end

return M
