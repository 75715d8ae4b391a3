-- What tiles are worth.

local M = {}

M.SHORTEST_WORD = 3

---@param vowels number  the sum of the vowels' values
---@param others number  the sum of the other values
---@param length number
---@param silenced boolean
---@return number
function M.score(vowels, others, length, silenced)
  local extra = math.max(0, length - M.SHORTEST_WORD)
  return (silenced and math.floor(vowels / 2) or vowels) + others + math.floor(extra * extra / 2 + extra)
end

---A tile's value, as its parts of the two sums that `score` takes.
---@param tile onplay.Entity
---@return number vowels
---@return number others
function M.parts(tile)
  if tile:is("vowel") then
    return tile.value, 0
  end
  return 0, tile.value
end

---@param tiles onplay.Entity[]
---@param silenced boolean
---@return number
function M.score_tiles(tiles, silenced)
  local vowels, others, length = 0, 0, 0
  for _, tile in ipairs(tiles) do
    local vowel, other = M.parts(tile)
    vowels, others, length = vowels + vowel, others + other, length + #tile.letter
  end
  return M.score(vowels, others, length, silenced)
end

return M
