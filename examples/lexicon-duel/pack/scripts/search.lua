-- Finds words in tiles.
--
-- A score depends on which tiles are used, not on their order. So the search scores each set of
-- tiles (99 for a hand of 7) and, from the best down, asks the list for an anagram of it.

local scoring = require("scoring")

local M = {}

M.ANY = "?"

---@param text string
---@return boolean
local function has_only_letters(text)
  return not string.find(text, "[^a-z]")
end

---Whether some letters in place of the `?`s make `pattern` a word.
---@param words onplay.Words
---@param pattern string
---@return boolean
function M.matches(words, pattern)
  local at = string.find(pattern, M.ANY, 1, true)
  if not at then
    return #pattern >= scoring.SHORTEST_WORD and words:has(pattern)
  end
  local head, tail = string.sub(pattern, 1, at - 1), string.sub(pattern, at + 1)
  for _, letter in ipairs(words:after(head)) do
    if has_only_letters(letter) and M.matches(words, head .. letter .. tail) then
      return true
    end
  end
  return false
end

---The first word, in the order of the alphabet, that uses all of `letters`.
---@param words onplay.Words
---@param letters string
---@return string?
local function first_anagram(words, letters)
  local first = words:anagrams(letters, 1)[1]
  if first == nil or has_only_letters(first) then
    return first
  end
  -- A wildcard cannot be the apostrophe or the accent of that entry.
  for _, word in ipairs(words:anagrams(letters)) do
    if has_only_letters(word) then
      return word
    end
  end
  return nil
end

---Every set of the tiles that is long enough, by score. Bit `i - 1` of a set stands for tile `i`.
---@param tiles onplay.Entity[]
---@param longest number
---@param silenced boolean
---@return table<number, number[]> sets_by_score
---@return string[] letters  of each set, at its number plus 1
---@return number top_score
local function scored_sets(tiles, longest, silenced)
  local letters, vowels, others = { "" }, { 0 }, { 0 }
  local sets_by_score, top_score = {}, 0
  local score_of, shortest = scoring.score, scoring.SHORTEST_WORD
  for _, tile in ipairs(tiles) do
    local letter, vowel, other = tile.letter, scoring.parts(tile)
    local count = #letters
    for without = 1, count do
      local with, text = count + without, letters[without] .. letter
      letters[with], vowels[with], others[with] = text, vowels[without] + vowel, others[without] + other
      if #text >= shortest and #text <= longest then
        local score = score_of(vowels[with], others[with], #text, silenced)
        local sets = sets_by_score[score] or {}
        sets[#sets + 1], sets_by_score[score] = with - 1, sets
        top_score = math.max(top_score, score)
      end
    end
  end
  return sets_by_score, letters, top_score
end

---The tiles of `set` in the order that spells `word`.
---@param word string
---@param tiles onplay.Entity[]
---@param set number
---@return onplay.Entity[]
local function arrange(word, tiles, set)
  local unused = {}
  for i, tile in ipairs(tiles) do
    if math.floor(set / 2 ^ (i - 1)) % 2 == 1 then
      local letter = tile.letter
      unused[letter] = unused[letter] or {}
      table.insert(unused[letter], tile)
    end
  end
  local arranged = {}
  for letter in string.gmatch(word, ".") do
    local same = unused[letter]
    table.insert(arranged, table.remove(same and same[1] and same or unused[M.ANY], 1))
  end
  return arranged
end

---The tiles of the top-scoring word, in order; of equals, the first in the alphabet. Of two tiles
---with one letter and value, a special one is used first. Tiles without a letter come last.
---@param words onplay.Words
---@param hand onplay.Entity[]
---@param longest number
---@param silenced boolean
---@return onplay.Entity[]? tiles
---@return string? word
function M.best(words, hand, longest, silenced)
  local tiles, letterless = {}, {}
  for _, tile in ipairs(hand) do
    if tile.letter == "" then
      table.insert(letterless, tile)
    elseif tile:is("special") then
      table.insert(tiles, 1, tile)
    else
      table.insert(tiles, tile)
    end
  end

  local sets_by_score, letters, top_score = scored_sets(tiles, longest, silenced)
  for score = top_score, 0, -1 do
    local best_word, best_set = nil, 0
    for _, set in ipairs(sets_by_score[score] or {}) do
      local word = first_anagram(words, letters[set + 1])
      if word and (not best_word or word < best_word) then
        best_word, best_set = word, set
      end
    end
    if best_word then
      local arranged = arrange(best_word, tiles, best_set)
      for _, tile in ipairs(letterless) do
        table.insert(arranged, tile)
      end
      return arranged, best_word
    end
  end
  return nil
end

return M
