---What each card does, by its id.
---@type table<string, fun(ctx: onplay.Ctx)>
local M = {}

function M.pickpocket(ctx)
  local loot = ctx:choose_blindly(ctx.owner, ctx.opponent.hand, "Take which?")
  ctx:move(loot, { zone = "hand", seat = ctx.owner })
end

function M.wager(ctx)
  ctx:set(ctx.owner, "score", 10 + ctx:choose(ctx.owner, { -2, 0, 5 }))
end

function M.name_suit(ctx)
  ctx:set(ctx.game, "suit", ctx:choose_word(ctx.owner, { "hearts", "spades" }))
end

function M.dare(ctx)
  ctx:set(ctx.opponent, "score", ctx:yes_or_no(ctx.opponent, "Do you dare?") and 5 or -5)
end

function M.raise_pot(ctx)
  local history = ctx.game.history
  table.insert(history, ctx.game.pot)
  ctx:set(ctx.game, "history", history)
  ctx:set(ctx.game, "pot", ctx.game.pot * -2)
  ctx:set(ctx.owner, "motto", tostring(ctx.game))
end

function M.mark(ctx)
  ctx:set(ctx.owner, "marked", ctx.owner.front)
  ctx:set(ctx.owner, "bids", {})
end

-- The list follows its cards out of play, so the second move finds them.
function M.recall(ctx)
  ctx:move(ctx.owner.marked, "discard")
  ctx:move(ctx.owner.marked, "hand")
end

function M.survey(ctx)
  local near, far = table.unpack(ctx:zone("field"))
  local ahead = assert(ctx:slot_at(ctx.owner, "front", 2, 1))
  assert(ctx:slot_at(ctx.owner, "field", 5, 1) == nil and ahead.opposite.owner == ctx.opponent)
  ctx:set(ctx.owner, "bids", {
    near.column,
    far.row,
    ahead.lane,
    ctx:distance(near, far),
    #ctx:adjacent(near),
    #ctx:around(near),
    #ctx:within(near, 2),
    #ctx:line(near, far),
    #ctx:between(near, far),
    #ctx:reachable(near, 3),
    #ctx:reachable(near, 3, ctx:line(near, far)),
    #ctx:slots_in(ctx.owner, "front"),
    #ctx:adjacent(ctx.owner.chosen),
  })
end

function M.charge(ctx)
  local card = ctx.owner.chosen
  ctx:move(card, { zone = "field", seat = ctx:choose(ctx.owner, ctx:reachable(card, 1)) })
end

function M.tame(ctx)
  local card = ctx.owner.chosen
  assert(not card:is("beast"))
  ctx:add_tag(card, "beast")
  assert(card:is("beast"))
end

function M.shave(ctx)
  ctx:remove_tag(ctx.owner.chosen, { tag = "beast", duration = 1 })
  assert(not ctx.owner.chosen:is("beast"))
end

function M.animate(ctx)
  ctx:add_tag(ctx.owner.chosen, "relic")
  assert(ctx.owner.chosen:is("relic") and ctx.owner.chosen:is("unit"))
end

function M.hush(ctx)
  ctx:switch_off(ctx.owner.chosen, "roar")
end

function M.jail(ctx)
  ctx:switch_off(ctx.owner.front, { duration = 1 })
end

function M.mimic(ctx)
  ctx:become_copy(ctx.owner.front, ctx.owner.chosen)
end

function M.cloak(ctx)
  for _, card in ctx.owner.front do
    local face = card.face
    ctx:turn_face_down(card, "husk")
    assert(card.face_down and card.face == face and card.id == "husk")
    assert(ctx:sees(ctx.owner, card) and not ctx:sees(ctx.opponent, card))
  end
end

function M.unmask(ctx)
  ctx:turn_face_up(ctx.owner.front)
end

function M.spy(ctx)
  ctx:look_at(ctx.opponent.hand[1])
end

function M.expose(ctx)
  ctx:reveal(ctx.owner.hand)
  ctx:conceal(ctx.owner.hand[1])
end

function M.steal(ctx)
  local card = ctx:move(ctx.opponent.front[1], { zone = "front", seat = ctx.owner })
  ctx:set(ctx.owner, "chosen", card.original_owner)
end

function M.warp(ctx)
  ctx:extra_turn(ctx.owner)
end

function M.hand_over(ctx)
  ctx:let_act(ctx.opponent)
  ctx:set(ctx.active, "chosen", ctx.acting)
end

function M.bless(ctx)
  ctx:add_ability(ctx.owner.front[1], "tribute")
end

function M.deny(ctx)
  local others = {}
  for _, card in ctx:zone("stack") do
    if card ~= ctx.self then
      table.insert(others, card)
    end
  end
  ctx:counter(ctx:choose(ctx.owner, others))
end

function M.heckle(ctx)
  if ctx:yes_or_no(ctx.owner, "Heckle?") then
    ctx:set(ctx.owner, "chosen", ctx.event.card)
  end
end

-- Each of the rest is a mistake.

function M.petrify(ctx)
  ctx:add_tag(ctx.self, "stone")
end

function M.riddle(ctx)
  ctx:choose_word(ctx.owner, { string.rep("ha", 2) })
end

function M.misread_game(ctx)
  ---@diagnostic disable-next-line: undefined-field
  ctx:set(ctx.owner, "score", ctx.game.score)
end

function M.misread_seat(ctx)
  ctx:set(ctx.owner, "pot", 3)
end

function M.short_distance(ctx)
  ctx:distance(ctx.self)
end

function M.no_giver(ctx)
  ctx:thank(ctx.owner, 1)
end

return M
