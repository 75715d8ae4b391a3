// Throws and catches Luau's errors on Rust's behalf. `boundary.rs` says why.

#include <cstddef>
#include <exception>

struct lua_State;

// From Luau's lua.h, which mlua-sys does not share with other crates.
extern "C" {
void lua_createtable(lua_State*, int positions, int names);
void lua_error(lua_State*);
int lua_gc(lua_State*, int what, int data);
void* lua_newuserdatataggedwithmetatable(lua_State*, size_t size, int tag);
void lua_pushboolean(lua_State*, int truth);
void lua_pushlstring(lua_State*, const char* text, size_t length);
void lua_rawcheckstack(lua_State*, int slots);
void lua_rawset(lua_State*, int table);
void lua_rawseti(lua_State*, int table, int position);
int lua_ref(lua_State*, int slot);
}

namespace {

// As in `boundary.rs`.
constexpr int RAISE_BLANK = -1;
constexpr int RAISE_TOP = -2;

bool (*must_stop_at_step)(lua_State*);
int (*run_callback)(lua_State*);

void raise_blank(lua_State* state) {
    lua_rawcheckstack(state, 1);
    lua_pushboolean(state, 0);
    lua_error(state);
}

template <typename Work>
bool succeeds(Work work) {
    try {
        work();
        return true;
    } catch (const std::exception&) {
        return false;
    }
}

}  // namespace

extern "C" {

// From Luau to Rust.

void onplay_connect(bool (*step)(lua_State*), int (*callback)(lua_State*)) {
    must_stop_at_step = step;
    run_callback = callback;
}

void onplay_interrupt(lua_State* state, int collector_phase) {
    // No error may be raised during a collection.
    if (collector_phase < 0 && must_stop_at_step(state)) raise_blank(state);
}

int onplay_callback(lua_State* state) {
    int results = run_callback(state);
    if (results == RAISE_BLANK) raise_blank(state);
    if (results == RAISE_TOP) lua_error(state);
    return results;
}

// From Rust to Luau.

bool onplay_try_createtable(lua_State* state, int positions, int names) {
    return succeeds([=] { lua_createtable(state, positions, names); });
}

bool onplay_try_gc(lua_State* state, int what) {
    return succeeds([=] { lua_gc(state, what, 0); });
}

bool onplay_try_newuserdata(lua_State* state, size_t size, int tag, void** object) {
    return succeeds([=] { *object = lua_newuserdatataggedwithmetatable(state, size, tag); });
}

bool onplay_try_pushlstring(lua_State* state, const char* text, size_t length) {
    return succeeds([=] { lua_pushlstring(state, text, length); });
}

bool onplay_try_rawset(lua_State* state, int table) {
    return succeeds([=] { lua_rawset(state, table); });
}

bool onplay_try_rawseti(lua_State* state, int table, int position) {
    return succeeds([=] { lua_rawseti(state, table, position); });
}

bool onplay_try_ref(lua_State* state, int slot, int* reference) {
    return succeeds([=] { *reference = lua_ref(state, slot); });
}
}
