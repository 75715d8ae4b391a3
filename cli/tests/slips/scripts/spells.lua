local M = {}

---@param ctx onplay.Ctx
function M.sap(ctx)
  ctx:exhaust(ctx.target)
end

return M
