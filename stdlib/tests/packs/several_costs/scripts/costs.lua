local costs = {}

---@param ctx Ctx
function costs.give_up(ctx)
  local others = {}
  for _, unit in ipairs(ctx.owner.board) do
    if unit ~= ctx.self then
      table.insert(others, unit)
    end
  end
  ctx:send(ctx:choose(ctx.owner, others, "Give up a unit"), "discard")
end

return costs
