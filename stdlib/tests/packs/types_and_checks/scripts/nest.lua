local M = {}

function M.hatch(ctx)
  ctx:become(ctx.target, "chick")
end

function M.count_if_on_table(ctx)
  if ctx.target.zone == "table" then
    ctx:set(ctx.owner, "total", ctx.owner.total + 1)
  end
end

return M
