-- Builds the standard library that scripts see. Luau's own functions are wrapped where they would
-- show an address, depend on one, catch an exhausted budget, or work long without counting steps.
-- luacheck: read globals rawlen utf8 typeof string table

---@class Natives
---@field in_order_name string
---@field random function
---@field spend fun(steps: number)
---@field surcharge fun(steps: number)
---@field sorted_keys fun(t: table): any[]?
---@field entry_after fun(t: table, key: any): any, any
---@field iterates_itself fun(t: table): boolean
---@field print fun(line: string)
---@field caught fun(problem: any)
local natives = ...
local spend, surcharge = natives.spend, natives.surcharge

-- Luau's libraries have more in them than those that the type checker knows.
---@type table, table
local string, table = string, table

local MOST_RESULTS = 8000
-- Work on fewer items or bytes than this counts as the one step of its call.
local SMALL = 64

---@param from table
---@param names string
---@return table
local function pick(from, names)
  local picked = {}
  for name in names:gmatch("%S+") do
    picked[name] = from[name]
  end
  return picked
end

local G = pick(_G, [[assert error getmetatable ipairs rawequal rawget rawlen rawset select type
  typeof bit32]])
G.math = table.clone(math)
G.math.random, G.math.randomseed = natives.random, nil
G.string = pick(string, "char len")
G.table = pick(table, "clone create freeze getn isfrozen pack")
G.utf8 = pick(utf8, "char charpattern")

-- Errors. Once a budget is spent, every step raises an error again, so no handler gets to run.

---@param ok boolean
---@return boolean, any ...
local function screened(ok, ...)
  if not ok then
    natives.caught((...))
  end
  return ok, ...
end

---@param f function
---@return boolean, any ...
function G.pcall(f, ...)
  return screened(pcall(f, ...))
end

---@param handler function
---@param ok boolean
---@return boolean, any ...
local function handled(handler, ok, ...)
  if ok then
    return true, ...
  end
  return false, (select(2, G.pcall(handler, (...))))
end

---@param f function
---@param handler function
---@return boolean, any ...
function G.xpcall(f, handler, ...)
  return handled(handler, G.pcall(f, ...))
end

-- Text without addresses.

---@param value any
---@return string
function G.tostring(value)
  local text, kind = tostring(value), type(value)
  if kind == "table" or kind == "function" or kind == "userdata" then
    return string.match(text, "^(.*): 0x%x+$") or text
  end
  return text
end

---@param ... any
function G.print(...)
  local parts = table.pack(...)
  for i = 1, parts.n do
    parts[i] = G.tostring(parts[i])
  end
  natives.print(table.concat(parts, "\t"))
end

local format = string.format

---@param template string
---@return string
function G.string.format(template, ...)
  local values = table.pack(...)
  for i = 1, values.n do
    if values[i] and type(values[i]) ~= "number" then
      values[i] = G.tostring(values[i])
    end
  end
  return format(template, table.unpack(values, 1, values.n))
end

-- Keys in a fixed order.

---@param t any
---@param name string
local function expect_table(t, name)
  if type(t) ~= "table" then
    error(format("invalid argument #1 to '%s' (table expected, got %s)", name, typeof(t)), 3)
  end
end

---@param t table
---@param key any
---@return any, any
function G.next(t, key)
  expect_table(t, "next")
  local position = key == nil and 0 or key
  if type(position) == "number" and position % 1 == 0 and (key == nil or key > 0) then
    local value = rawget(t, position + 1)
    if value ~= nil then
      return position + 1, value
    end
  end
  return natives.entry_after(t, key)
end

---@param t table
---@return function, table, nil
function G.pairs(t)
  expect_table(t, "pairs")
  return G.next, t, nil
end

---@param t table
---@return any
local function walk(t)
  local keys = natives.sorted_keys(t)
  if not keys then
    return t
  end
  local at = 0
  return function()
    while true do
      at = at + 1
      local key = keys[at]
      if key == nil then
        return nil
      end
      local value = rawget(t, key)
      if value ~= nil then
        return key, value
      end
    end
  end
end

-- Every `for … in X do` is compiled as `for … in in_order(X) do`.
---@param iterator any
---@param state any
---@param first any
---@return any, any, any
G[natives.in_order_name] = function(iterator, state, first)
  if iterator == G.next and first == nil and type(state) == "table" then
    return walk(state)
  elseif type(iterator) == "table" and not natives.iterates_itself(iterator) then
    return walk(iterator)
  end
  return iterator, state, first
end

---@param t table
---@param metatable table?
---@return table
function G.setmetatable(t, metatable)
  if type(metatable) == "table" and rawget(metatable, "__mode") ~= nil then
    error("weak tables (`__mode`) are not available to scripts", 2)
  end
  return setmetatable(t, metatable)
end

-- Steps for work that Luau does outside the interpreter.

---@param value any
---@return integer
local function size(value)
  local kind = type(value)
  return (kind == "string" or kind == "table") and rawlen(value) or 0
end

---@param f function
---@param cost fun(...: any): number  the items or bytes that `f` will go through
---@return function
local function counted(f, cost)
  return function(...)
    local amount = cost(...)
    if amount > SMALL then
      spend(amount / 8)
    end
    return f(...)
  end
end

---@param first any
---@param last any
---@param length integer
---@return number
local function span(first, last, length)
  return (tonumber(last) or length) - (tonumber(first) or 1) + 1
end

---@param whole any
---@param first any
---@param last any
---@return number
local function part(whole, first, last)
  local length = size(whole)
  first, last = tonumber(first) or 1, tonumber(last) or length
  first, last = first < 0 and length + first + 1 or first, last < 0 and length + last + 1 or last
  return math.min(last, length) - math.max(first, 1) + 1
end

---@param count number
---@return number
local function results(count)
  if count > MOST_RESULTS then
    error(format("a function may give at most %d results", MOST_RESULTS), 0)
  end
  return count
end

---@param text any
---@param first any
---@param last any
---@return number
local function codes(text, first, last)
  return results(part(text, first, last or first or 1))
end

G.tonumber = counted(tonumber, size)
G.string.sub = counted(string.sub, part)
G.string.byte = counted(string.byte, codes)
G.utf8.codepoint = counted(utf8.codepoint, codes)
G.utf8.len = counted(utf8.len, part)
for _, name in ipairs({ "lower", "upper", "reverse" }) do
  G.string[name] = counted(string[name], size)
end
G.utf8.offset, G.utf8.codes = counted(utf8.offset, size), counted(utf8.codes, size)
G.string.rep = counted(string.rep, function(text, times)
  return math.min(math.max(size(text), 1) * (tonumber(times) or 0), 2 ^ 20)
end)
G.string.split = counted(string.split, function(text, separator)
  return size(text) * (4 + size(separator) / 64)
end)

G.table.find = counted(table.find, size)
G.table.concat = counted(table.concat, function(t, _, first, last)
  return span(first, last, size(t))
end)
G.table.move = counted(table.move, function(_, first, last)
  return span(first, last, 0)
end)
G.table.unpack = counted(table.unpack, function(t, first, last)
  return results(span(first, last, size(t)))
end)
G.unpack = G.table.unpack
G.table.sort = counted(table.sort, function(t)
  return size(t) * math.log(size(t) + 1, 2) * 4
end)
G.table.insert = counted(table.insert, function(t, position, ...)
  return select("#", ...) > 0 and part(t, position) or 0
end)
G.table.remove = counted(table.remove, function(t, position)
  return position and part(t, position) or 0
end)

---@param t table
function G.table.clear(t)
  expect_table(t, "clear")
  for key in walk(t) do
    rawset(t, key, nil)
  end
end

---@return any ...
local function at_normal_price(...)
  surcharge(0)
  return ...
end

-- Luau counts the steps of a pattern, but one of them may cross the whole text.
---@param f function
---@param length number
---@return any ...
local function matching(f, length, ...)
  if length < 1024 then
    return f(...)
  end
  surcharge(length / 1024)
  return at_normal_price(f(...))
end

for _, name in ipairs({ "find", "match", "gsub" }) do
  local search = string[name]
  G.string[name] = counted(function(text, pattern, ...)
    return matching(search, size(text) * (1 + size(pattern) / 64), text, pattern, ...)
  end, function(text, pattern)
    return size(text) * (1 + size(pattern)) / 64
  end)
end

local gmatch = string.gmatch

---@param text string
---@param pattern string
---@return function
function G.string.gmatch(text, pattern)
  local following, length = gmatch(text, pattern), size(text) * (1 + size(pattern) / 64)
  return function()
    return matching(following, length)
  end
end

for _, library in ipairs({ G.math, G.string, G.table, G.utf8, G.bit32 }) do
  table.freeze(library)
end
getmetatable("").__index = G.string
table.freeze(getmetatable(""))

return G
