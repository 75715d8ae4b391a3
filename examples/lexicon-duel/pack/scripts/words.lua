-- The functions that the pack's YAML names.

local scoring = require("scoring")
local search = require("search")

local M = {}

---@param tiles onplay.Entity[]
---@return string
local function spelling(tiles)
  local text = ""
  for _, tile in ipairs(tiles) do
    text = text .. tile.letter
  end
  return text
end

---@param ctx onplay.Ctx
---@return onplay.Entity[]?
local function best_in_hand(ctx)
  local hand = ctx.owner.hand
  return (search.best(ctx:data("words"), hand, #hand, ctx.owner:has("silence")))
end

---@param ctx onplay.Ctx
---@return boolean
function M.can_spell(ctx)
  return best_in_hand(ctx) ~= nil
end

---@param ctx onplay.Ctx
---@return onplay.Entity[][]
function M.best_words(ctx)
  return { best_in_hand(ctx) }
end

---@param ctx onplay.Ctx
---@return boolean
function M.spells_a_word(ctx)
  return search.matches(ctx:data("words"), spelling(ctx.targets))
end

---@param ctx onplay.Ctx
---@return onplay.Entity[]
function M.completes_word(ctx)
  local words, pattern = ctx:data("words"), spelling(ctx.owner.rack)
  local fitting = {}
  for _, tile in ipairs(ctx.targets) do
    if search.matches(words, (string.gsub(pattern, "%" .. search.ANY, tile.letter, 1))) then
      table.insert(fitting, tile)
    end
  end
  return fitting
end

---@param args { tiles: onplay.Entity[] }
---@return string
function M.spelling(_, args)
  return string.upper(spelling(args.tiles))
end

---@param args { tiles: onplay.Entity[], silenced: boolean }
---@return number
function M.word_score(_, args)
  return scoring.score_tiles(args.tiles, args.silenced)
end

---@param args { tiles: onplay.Entity[] }
---@return number
function M.word_multiplier(_, args)
  local product = 1
  for _, tile in ipairs(args.tiles) do
    product = product * tile.multiplier
  end
  return product
end

---@param ctx onplay.Ctx
---@param args { tiles: onplay.Entity[] }
---@return string
function M.best_of(ctx, args)
  local tiles, word = search.best(ctx:data("words"), args.tiles, #args.tiles, false)
  if not tiles or not word then
    return "- 0"
  end
  local damage = scoring.score_tiles(tiles, false) * M.word_multiplier(ctx, { tiles = tiles })
  return string.format("%s %d", string.upper(word), math.floor(damage))
end

---@param ctx onplay.Ctx
---@return number
function M.score_random_word(ctx)
  local known, alphabet = {}, {}
  for word in string.gmatch(string.lower(ctx.self.known_words), "%S+") do
    table.insert(known, word)
  end
  for _, tile in ipairs(ctx.targets) do
    alphabet[tile.letter] = tile
  end
  local word, tiles = assert(ctx:random(known), "`known_words` is empty"), {}
  for letter in string.gmatch(word, ".") do
    table.insert(tiles, alphabet[letter] or error("no tiles spell `" .. word .. "` of `known_words`"))
  end
  ctx:set(ctx.self, "intent_word", string.upper(word))
  return scoring.score_tiles(tiles, ctx.self:has("silence"))
end

---@param ctx onplay.Ctx
function M.lay_best_word(ctx)
  local enemy = ctx.self
  local tiles = search.best(ctx:data("words"), ctx.owner.hand, enemy.longest_word, enemy:has("silence"))
  ctx:move(tiles or {}, "rack")
end

return M
