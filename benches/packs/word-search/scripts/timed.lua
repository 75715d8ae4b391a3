-- Two ways to the score of a hand's best word.

local scoring = require("scoring")
local search = require("search")

local M = {}

---@param ctx onplay.Ctx
---@return number
function M.by_the_pack(ctx)
  local hand = ctx.owner.hand
  return scoring.score_tiles(search.best(ctx:data("words"), hand, #hand, false) or {}, false)
end

---The course's way: every order of 3 or more of the tiles is looked up, 13,650 for a hand of 7.
---@param ctx onplay.Ctx
---@return number
function M.by_permutations(ctx)
  local words, letters, values, used, best = ctx:data("words"), {}, {}, {}, 0
  for i, tile in ipairs(ctx.owner.hand) do
    letters[i], values[i], used[i] = tile.letter, tile.value, false
  end
  ---@param word string
  ---@param sum number
  local function extend(word, sum)
    if #word >= scoring.SHORTEST_WORD and words:has(word) then
      best = math.max(best, scoring.score(0, sum, #word, false))
    end
    for i = 1, #letters do
      if not used[i] then
        used[i] = true
        extend(word .. letters[i], sum + values[i])
        used[i] = false
      end
    end
  end
  extend("", 0)
  return best
end

return M
