local M = {}

---@param ctx onplay.Ctx
function M.tally(ctx)
  for _, effect in { "game", "acting", "giver", "line", "yes_or_no", "reveal" } do
    ctx[effect](ctx, ctx.owner, ctx.owner.row)
  end
end

return M
