local spells = require("spells")
local M = {}

---@param ctx onplay.Ctx
function M.by_id(ctx)
  spells[ctx.self.id](ctx)
end

---Each seat is offered other words, so a word must mean the same on its copy and in the game.
---@param ctx onplay.Ctx
function M.bid(ctx)
  local seat = ctx.owner
  local amount = ctx:choose(seat, ctx:range(1, 3), "How much?")
  local mottoes = seat.id == "p1" and { "boldly", "slowly" } or { "gladly", "sadly" }
  ctx:set(seat, "motto", ctx:choose_word(seat, mottoes))
  ctx:set(seat, "score", amount)
  ctx:set(ctx.game, "pot", ctx.game.pot + amount)
end

---@param ctx onplay.Ctx
function M.auction(ctx)
  ctx:set(ctx.game, "pot", 10)
  ctx:all_bid(ctx.owner)
  ctx:set(ctx.game, "pot", ctx.game.pot * 2)
end

---@param ctx onplay.Ctx
---@return boolean
function M.was_given(ctx)
  return ctx.giver ~= nil
end

---@param ctx onplay.Ctx
---@param args onplay.args.thank
function M.thank(ctx, args)
  for name in pairs(args) do
    assert(name == "value", "the giver is not among the parameters")
  end
  ctx:set(ctx.giver, "score", ctx.giver.score + args.value)
end

return M
