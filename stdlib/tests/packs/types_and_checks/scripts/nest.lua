local M = {}

function M.hatch(ctx)
  ctx:become(ctx.target, "chick")
end

return M
