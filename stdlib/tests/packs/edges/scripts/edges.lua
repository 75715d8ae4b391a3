local M = {}

function M.pick_twice(ctx)
  ctx:damage(ctx.target, ctx:random(1, 1))
  for _ = 1, 2 do
    ctx:send(ctx:choose(ctx.owner, ctx.target.board), "hand")
  end
end

function M.bounce_and_cheapen(ctx)
  local card = ctx.target
  ctx:send(card, "hand")
  ctx:add_stat(card, { stat = "cost", value = -2 })
end

function M.defect(ctx)
  ctx:move(ctx.self, { zone = "board", seat = ctx.opponent })
  ctx:damage(ctx.owner, 1)
  ctx:damage(ctx.owner, 2)
end

function M.conjure(ctx)
  return ctx:summon(ctx.owner, "rat")
end

function M.slogan()
  return "onward"
end

return M
