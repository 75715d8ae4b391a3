---@type table
_G = {}

---@generic T
---@param value T?
---@param message any
---@return T
function assert(value, message, ...) end

---@param message any
---@param level integer?
function error(message, level) end

---@generic T: table, V
---@param list T
---@return fun(list: V[], index?: integer): integer, V
---@return T
---@return integer
function ipairs(list) end

---Goes through the keys in an order that is the same on every machine.
---@generic T: table, K, V
---@param t T
---@return fun(t: table<K, V>, key?: K): K, V
---@return T
function pairs(t) end

---@generic T: table
---@param t T
---@param metatable table?
---@return T
function setmetatable(t, metatable) end

---Loads `scripts/NAME.lua` of this pack, or of one that it extends.
---@param name string
---@return unknown
function require(name) end

---@type fun(value: any): table?
getmetatable = nil

---@type fun(t: table, key?: any): any, any
next = nil

---@type fun(f: function, ...: any): boolean, ...: any
pcall = nil

---@type fun(f: function, handler: function, ...: any): boolean, ...: any
xpcall = nil

---@type fun(...: any)
print = nil

---@type fun(a: any, b: any): boolean
rawequal = nil

---@type fun(t: table, key: any): any
rawget = nil

---@type fun(value: table|string): integer
rawlen = nil

---@type fun(t: table, key: any, value: any): table
rawset = nil

---@type fun(index: integer|"#", ...: any): ...: any
select = nil

---@type fun(value: any, base?: integer): number?
tonumber = nil

---@type fun(value: any): string
tostring = nil

---@type fun(value: any): string
type = nil

---@type fun(value: any): string
typeof = nil

---@type fun(list: table, first?: integer, last?: integer): ...: any
unpack = nil

---@class onplay.math
---@field huge number
---@field pi number
---@field e number
---@field nan number
---@field phi number
---@field sqrt2 number
---@field tau number
---@field abs fun(x: number): number
---@field acos fun(x: number): number
---@field asin fun(x: number): number
---@field atan fun(x: number): number
---@field cos fun(x: number): number
---@field cosh fun(x: number): number
---@field deg fun(x: number): number
---@field exp fun(x: number): number
---@field log10 fun(x: number): number
---@field rad fun(x: number): number
---@field sin fun(x: number): number
---@field sinh fun(x: number): number
---@field sqrt fun(x: number): number
---@field tan fun(x: number): number
---@field tanh fun(x: number): number
---@field ceil fun(x: number): integer
---@field floor fun(x: number): integer
---@field round fun(x: number): integer
---@field sign fun(x: number): integer
---@field isfinite fun(x: number): boolean
---@field isinf fun(x: number): boolean
---@field isnan fun(x: number): boolean
---@field atan2 fun(x: number, y: number): number
---@field fmod fun(x: number, y: number): number
---@field ldexp fun(x: number, y: number): number
---@field pow fun(x: number, y: number): number
---@field clamp fun(x: number, least: number, most: number): number
---@field frexp fun(x: number): number, integer
---@field lerp fun(from: number, to: number, share: number): number
---@field log fun(x: number, base?: number): number
---@field map fun(x: number, from_low: number, from_high: number, to_low: number, to_high: number): number
---@field max fun(x: number, ...: number): number
---@field min fun(x: number, ...: number): number
---@field modf fun(x: number): integer, number
---@field noise fun(x: number, y?: number, z?: number): number
---@field random fun(low?: number, high?: number): number # Uses the game's generator.
math = {}

---@class stringlib
---@field byte fun(text: string, first?: number, last?: number): ...: integer
---@field char fun(...: number): string
---@field find fun(text: string, pattern: string, first?: number, plain?: boolean): integer?, integer?, ...: any
---@field format fun(template: string, ...: any): string
---@field gmatch fun(text: string, pattern: string): fun(): string, ...: string
---@field gsub fun(text: string, pattern: string, by: string|table|function, most?: number): string, integer
---@field len fun(text: string): integer
---@field lower fun(text: string): string
---@field match fun(text: string, pattern: string, first?: number): ...: any
---@field rep fun(text: string, times: number): string
---@field reverse fun(text: string): string
---@field split fun(text: string, separator?: string): string[]
---@field sub fun(text: string, first: number, last?: number): string
---@field upper fun(text: string): string
string = {}

---@class onplay.table
---@field clear fun(t: table)
---@field clone fun(t: table): table
---@field concat fun(list: table, separator?: string, first?: number, last?: number): string
---@field create fun(count: number, value?: any): table
---@field find fun(list: table, value: any, first?: number): integer?
---@field freeze fun(t: table): table
---@field getn fun(list: table): integer
---@field insert fun(list: table, position_or_value: any, value?: any)
---@field isfrozen fun(t: table): boolean
---@field move fun(from: table, first: number, last: number, position: number, to?: table): table
---@field pack fun(...: any): table
---@field remove fun(list: table, position?: number): any
---@field sort fun(list: table, is_before?: fun(a: any, b: any): boolean)
---@field unpack fun(list: table, first?: number, last?: number): ...: any
table = {}

---@class onplay.bit32
---@field band fun(...: number): integer
---@field bor fun(...: number): integer
---@field bxor fun(...: number): integer
---@field btest fun(...: number): boolean
---@field bnot fun(x: number): integer
---@field byteswap fun(x: number): integer
---@field countlz fun(x: number): integer
---@field countrz fun(x: number): integer
---@field arshift fun(x: number, places: number): integer
---@field lrotate fun(x: number, places: number): integer
---@field lshift fun(x: number, places: number): integer
---@field rrotate fun(x: number, places: number): integer
---@field rshift fun(x: number, places: number): integer
---@field extract fun(x: number, first: number, width?: number): integer
---@field replace fun(x: number, by: number, first: number, width?: number): integer
bit32 = {}

---@class onplay.utf8
---@field char fun(...: number): string
---@field charpattern string
---@field codepoint fun(text: string, first?: number, last?: number): ...: integer
---@field codes fun(text: string): fun(): integer, integer
---@field len fun(text: string, first?: number, last?: number): integer?, integer?
---@field offset fun(text: string, count: number, first?: number): integer?
utf8 = {}
