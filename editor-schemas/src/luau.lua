-- A plugin for the Lua language server. The game never runs this file.
-- Written by `onplay schema`. Scripts are Luau, so it shows each to the server as the Lua that means
-- the same, and spoils what is Lua but no Luau.

---@class luau.Token
---@field text string
---@field start integer
---@field finish integer

---@param words string
---@return table<string, boolean>
local function set_of(words)
  local set = {}
  for word in words:gmatch("%S+") do
    set[word] = true
  end
  return set
end

local LONG_SYMBOLS = { "...", "..=", "//=", "..", "::", "->", "==", "~=", "<=", ">=", "//",
  "+=", "-=", "*=", "/=", "%=", "^=" }
local BEFORE_A_VALUE = set_of([[= ( , [ { return and or not in until while if elseif + - * / // % ^ .. # == ~= < >
  <= >= += -= *= /= //= %= ^= ..=]])
local BIT_OPERATORS = set_of("& | ~")
local CLOSERS = { ["("] = ")", ["{"] = "}", ["<"] = ">" }

---Where the string that opens at `at` ends.
---@param text string
---@param at integer
---@return integer
local function end_of_string(text, at)
  local equals = text:match("^%[(=*)%[", at)
  if equals then
    return select(2, text:find("]" .. equals .. "]", at, true)) or #text
  end
  local quote = text:sub(at, at)
  repeat
    at = at + (text:sub(at, at) == "\\" and 2 or 1)
  until at >= #text or text:sub(at, at) == quote
  return at
end

---@param text string
---@param at integer
---@return integer finish
---@return boolean is_comment
local function end_of_token(text, at)
  if text:find("^%-%-%[=*%[", at) then
    return end_of_string(text, at + 2), true
  elseif text:find("^%-%-", at) then
    return text:find("\n", at, true) or #text, true
  elseif text:find("^[\"'`]", at) or text:find("^%[=*%[", at) then
    return end_of_string(text, at), false
  end
  for _, symbol in ipairs(LONG_SYMBOLS) do
    if text:sub(at, at + #symbol - 1) == symbol then
      return at + #symbol - 1, false
    end
  end
  return select(2, text:find("^[%w_]+", at)) or at, false
end

---@param text string
---@return luau.Token[]
local function tokens_of(text)
  local tokens, at = {}, text:find("%S")
  while at do
    local finish, is_comment = end_of_token(text, at)
    if not is_comment then
      tokens[#tokens + 1] = { text = text:sub(at, finish), start = at, finish = finish }
    end
    at = text:find("%S", finish + 1)
  end
  return tokens
end

---@param _ string
---@param text string
---@return luau.Token[] # What takes the place of parts of the text.
function OnSetText(_, text) -- luacheck: globals OnSetText
  local tokens, changes = tokens_of(text), {}

  ---@param at integer
  ---@return string
  local function word(at)
    return tokens[at] and tokens[at].text or ""
  end

  ---@param at integer
  ---@param by string
  local function replace(at, by)
    changes[#changes + 1] = { text = by, start = tokens[at].start, finish = tokens[at].finish }
  end

  ---Gives the token after the brackets that open at `at`.
  ---@param at integer
  ---@return integer
  local function after_brackets(at)
    local opener, depth = word(at), 0
    repeat
      depth = depth + (word(at) == opener and 1 or word(at) == CLOSERS[opener] and -1 or 0)
      at = at + 1
    until depth == 0 or at > #tokens
    return at
  end

  ---Gives the token after the type that starts at `at`.
  ---@param at integer
  ---@return integer
  local function after_type(at)
    repeat
      while set_of("| & -> ... typeof")[word(at)] do
        at = at + 1
      end
      at = word(at) == "<" and after_brackets(at) or at
      at = CLOSERS[word(at)] and after_brackets(at) or at + (word(at + 1) == "." and 3 or 1)
      at = word(at) == "<" and after_brackets(at) or at
      at = at + ((word(at) == "?" or word(at) == "...") and 1 or 0)
    until not set_of("| & ->")[word(at)]
    return at
  end

  ---Takes the tokens before `after` out, and gives that.
  ---@param at integer
  ---@param after integer
  ---@return integer
  local function drop(at, after)
    local start, last = tokens[at].start, tokens[math.min(after - 1, #tokens)]
    while text:sub(start - 1, start - 1) == " " do
      start = start - 1
    end
    changes[#changes + 1] = { text = "", start = start, finish = last.finish }
    return after
  end

  ---Makes `a {b} c` in backticks a call, so that the server sees what it uses.
  ---@param token luau.Token
  local function interpolate(token)
    local start, before = token.start, 'string.format("", '
    for open, inner, close in token.text:gsub("\\.", "  "):gmatch("()(%b{})()") do
      if not inner:find("%f[%w]if%f[%W]") and not inner:find("::") then
        changes[#changes + 1] = { text = before, start = start, finish = token.start + open - 1 }
        start, before = token.start + close - 2, ", "
      end
    end
    changes[#changes + 1] = { text = start == token.start and '""' or ")", start = start, finish = token.finish }
  end

  ---Takes the types out of `a: number, b: string`.
  ---@param at integer
  ---@return integer
  local function names(at)
    while word(at):find("^[%a_.]") do
      at = word(at + 1) == ":" and drop(at + 1, after_type(at + 2)) or at + 1
      if word(at) == "<" and word(at + 2) == ">" then
        replace(at + 1, "not_in_luau")
      end
      if word(at) ~= "," then
        break
      end
      at = at + 1
    end
    return at
  end

  ---The same for a function, from its name on.
  ---@param at integer
  ---@return integer
  local function signature(at)
    while word(at):find("^[%a_.:]") do
      at = at + 1
    end
    at = word(at) == "<" and drop(at, after_brackets(at)) or at
    at = names(at + 1) + 1
    return word(at) == ":" and drop(at, after_type(at + 1)) or at
  end

  -- For each `if` that is open: whether it is an expression.
  local open_ifs, wants_value, at = {}, false, 1
  while at <= #tokens do
    local token, after = word(at), at + 1
    local is_in_value = open_ifs[#open_ifs]
    local leads_to_value = BEFORE_A_VALUE[token]
    if token == "if" then
      open_ifs[#open_ifs + 1] = wants_value == true
      if wants_value then
        replace(at, "(")
      end
    elseif is_in_value and (token == "then" or token == "elseif" or token == "else") then
      replace(at, token == "then" and ") and (" or token == "elseif" and ") or (" or ") or")
      leads_to_value = true
      if token == "else" then
        open_ifs[#open_ifs] = nil
      end
    elseif token == "then" then
      open_ifs[#open_ifs] = nil
    elseif token == "elseif" then
      open_ifs[#open_ifs + 1] = false
    elseif token:find("^`") then
      interpolate(tokens[at])
    elseif token == "..=" then
      replace(at, '= "" ..')
    elseif token == "::" and word(at + 2) ~= "::" then
      after = drop(at, after_type(at + 1))
    elseif token == "function" then
      after = signature(at + 1)
    elseif (token == "local" and word(at + 1) ~= "function") or token == "for" then
      after = names(at + 1)
    elseif token == "export" and word(at + 1) == "type" or token == "@" then
      after = drop(at, at + (token == "@" and 2 or 1))
    elseif token == "type" and word(at + 1):find("^[%a_]") and set_of("= <")[word(at + 2)] then
      after = drop(at, after_type((word(at + 2) == "<" and after_brackets(at + 2) or at + 2) + 1))
    elseif token:find("^%d.*_") or token:find("^0[bB]") then
      replace(at, "0")
    elseif token == "goto" and word(at + 1):find("^[%a_]") or BIT_OPERATORS[token] then
      replace(at, " not_in_luau ")
    elseif (token == "<" or token == ">") and word(at + 1) == token then
      replace(at, " not_in_luau ")
    end
    wants_value, at = leads_to_value, after
  end
  return changes
end
