local M = {}

---@param ctx onplay.Ctx
---@param args onplay.args.drain
function M.drain(ctx, args)
  local dealt = ctx:damage(ctx.target, args.value)
  ctx:heal(ctx.owner, dealt)
end

return M
