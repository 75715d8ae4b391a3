---@meta
-- Written by `onplay schema`, for the Lua language server. The game never runs this file.

---A seat, a slot, a card in the game or a card's definition. Its fields are read-only.
---@class onplay.Entity
-- BUILT-IN FIELDS
---@field planned string? # The ability that its pattern picked last.
local Entity = {}

---Whether `name` is its id, its type or one of its tags.
---@param name onplay.CardId|onplay.CardType|onplay.Tag|"seat"|"slot"|"card"|"definition"
---@return boolean
function Entity:is(name) end

---Whether it has any stacks of a status.
---@param status onplay.Status
---@return boolean
function Entity:has(status) end

---A data file with `format: words`: its entries, sorted and in lower case.
---@class onplay.Words
---@field [integer] string
---@operator len: integer
local Words = {}

---Whether `text` is an entry.
---@param text string
---@return boolean
function Words:has(text) end

---Whether an entry starts with `text`.
---@param text string
---@return boolean
function Words:has_prefix(text) end

---The positions of the first and the last entry that start with `prefix`.
---@param prefix string
---@return integer first
---@return integer last
function Words:range(prefix) end

---The characters that can follow `prefix`.
---@param prefix string
---@return string[]
function Words:after(prefix) end

---The entries made of exactly these characters; `?` stands for any one.
---@param text string
---@param most? integer
---@return string[]
function Words:anagrams(text, most) end

---The game, as one call sees it.
---@class onplay.Ctx
---@field self onplay.Entity # The card or seat with the ability.
---@field owner onplay.Entity # The seat that holds it now.
---@field opponent onplay.Entity
---@field opponents onplay.Entity[]
---@field active onplay.Entity # The seat whose turn it is.
---@field turn number
---@field target onplay.Entity # An effect's recipient, or what a condition or value is asked about.
---@field targets onplay.Entity[] # The ability's targets; in a filter, the list; in `valid`, the picks.
---@field triggerer onplay.Entity
---@field event onplay.Event # It is nil if no event set the ability off.
local Ctx = {}

---Every seat's cards in a zone, in seat order.
---@param name onplay.Zone
---@return onplay.Entity[]
function Ctx:zone(name) end

---A whole number, both ends included, or an item of a list. It uses the game's generator.
---@param low number
---@param high number
---@return integer
---@overload fun(self: onplay.Ctx, list: any[]): any
function Ctx:random(low, high) end

---Asks a seat to pick one, and gives the pick; nil from an empty list.
---@generic T
---@param seat onplay.Entity
---@param list T[]
---@param prompt? string
---@return T
function Ctx:choose(seat, list, prompt) end

---Writes a var or a pool, as the step `set` does.
---@param entity onplay.Entity
---@param name onplay.Var|onplay.Stat
---@param value any
function Ctx:set(entity, name, value) end

---One of the pack's data files: an `onplay.Words`, a read-only table or a text.
---@param name onplay.Data
---@return any
function Ctx:data(name) end
