-- An enemy's intent in words.

local M = {}

---@param enemy onplay.Entity
---@return string
local function attack(enemy)
  local deed = enemy.intent_word == "" and "attack" or "play " .. enemy.intent_word
  local times = ({ "", " twice" })[enemy.intent_hits] or string.format(", %d times", enemy.intent_hits)
  return string.format("%s for %d%s", deed, enemy.intent_damage, times)
end

---@param args { enemy: onplay.Entity }
---@return string
function M.in_words(_, args)
  local enemy, deeds = args.enemy, {}
  ---@param amount number
  ---@param words string
  local function add(amount, words)
    if amount > 0 then
      table.insert(deeds, string.format(words, amount))
    end
  end

  if enemy.intent_hits > 0 then
    table.insert(deeds, attack(enemy))
  end
  add(enemy.intent_block, "gain %d Block")
  add(enemy.intent_strength, "gain %d Strength")
  add(enemy.intent_weakness, "give you %d Weakness")
  add(enemy.intent_bleed, "give you %d Bleed")
  add(enemy.intent_silence, "silence you")
  add(enemy.intent_heal, "heal %d")

  local last = table.remove(deeds) or "pass"
  return "will " .. (#deeds == 0 and last or table.concat(deeds, ", ") .. " and " .. last)
end

return M
