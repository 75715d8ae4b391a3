/* The C interface of onplay. Made from ffi/src by `ONPLAY_REGENERATE=1 cargo test -p onplay-ffi`. */

#ifndef ONPLAY_H
#define ONPLAY_H

#include <stddef.h>

/**
 * A loaded pack, and its games. Any thread may use it. Requests about one game take turns, and
 * those about different games run in parallel.
 */
typedef struct Onplay Onplay;

/**
 * One call of a host's function. It is good until the function returns, and on its thread only.
 */
typedef struct OnplayCall OnplayCall;

/**
 * What a host adds to a pack: files, patches, data and functions. One thread may change it at a
 * time. It copies what it is given. A wrong argument, such as NULL, is reported when it opens a pack.
 */
typedef struct OnplayLoader OnplayLoader;

/**
 * An effect, a condition or a value. It reaches the game, and gives its result, with `onplay_call`.
 *
 * It runs on the thread of the request that set it off, so on several at once if several send
 * requests. It must return: no exception or `longjmp` may leave it.
 */
typedef void (*OnplayFunction)(struct OnplayCall *call, void *user);

/**
 * Frees what `user` points to.
 */
typedef void (*OnplayRelease)(void *user);

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * Sends one of the host's own requests. The reply is one line of JSON, for `onplay_free`, and is
 * never NULL.
 *
 * # Safety
 *
 * `onplay` is NULL, or was opened and not yet closed. `json` is NULL or ends in a zero byte.
 */
char *onplay_request(struct Onplay *onplay, const char *json);

/**
 * Sends a player's request. It reaches only this game, and only as this seat, whatever it says
 * itself. `seat` is a seat's id, or "@spectator". `game` is NULL or "" for the default game.
 *
 * # Safety
 *
 * As for `onplay_request`, and `game` and `seat` are NULL or end in a zero byte.
 */
char *onplay_request_as(struct Onplay *onplay,
                        const char *game,
                        const char *seat,
                        const char *json);

/**
 * Frees a reply or an error. NULL is ignored.
 *
 * # Safety
 *
 * `text` is NULL, or came from this library and has been neither changed nor freed.
 */
void onplay_free(char *text);

/**
 * Frees a pack and its games. NULL is ignored.
 *
 * # Safety
 *
 * `onplay` is NULL, or was opened and not yet closed. No request on it is under way.
 */
void onplay_close(struct Onplay *onplay);

/**
 * Registers what `host: NAME` means in the pack's `effects`, `conditions`, `values` or `filters`.
 *
 * `user` is handed to each call. `release`, unless it is NULL, gets it once: when the loader is
 * freed and all that it opened is closed, or at once if an argument is wrong.
 *
 * # Safety
 *
 * `loader` is NULL, or was made and not yet freed. `name` is NULL or ends in a zero byte. Until
 * then, `function` can be called with `user` on any thread that sends requests.
 */
void onplay_loader_function(struct OnplayLoader *loader,
                            const char *name,
                            OnplayFunction function,
                            void *user,
                            OnplayRelease release);

/**
 * Sends one request of a host's function to its game, such as `{"op": "role", "name": "target"}`.
 * The reply is one line of JSON, for `onplay_free`, and is never NULL.
 *
 * Once a reply is not `ok`, the function should return: it has failed, or a question waits.
 *
 * # Safety
 *
 * `call` is NULL, or was given to a function that is still running on this thread. `json` is NULL
 * or ends in a zero byte.
 */
char *onplay_call(struct OnplayCall *call, const char *json);

/**
 * A loader with nothing added, for `onplay_loader_free`.
 */
struct OnplayLoader *onplay_loader_new(void);

/**
 * Adds a file for `onplay_loader_open_files`. Its bytes need not be UTF-8.
 *
 * # Safety
 *
 * `loader` is NULL, or was made and not yet freed. `path` is NULL or ends in a zero byte. `bytes`
 * is NULL or has `length` bytes.
 */
void onplay_loader_file(struct OnplayLoader *loader,
                        const char *path,
                        const void *bytes,
                        size_t length);

/**
 * Supplies the content of one of the pack's `data` files, by its id.
 *
 * # Safety
 *
 * As for `onplay_loader_file`.
 */
void onplay_loader_data(struct OnplayLoader *loader,
                        const char *id,
                        const void *bytes,
                        size_t length);

/**
 * Lays YAML (or JSON) over the pack, as a pack that `extends` it would, with no `game` section.
 *
 * # Safety
 *
 * `loader` is NULL, or was made and not yet freed. `yaml` is NULL or ends in a zero byte.
 */
void onplay_loader_patch(struct OnplayLoader *loader, const char *yaml);

/**
 * Lets a pack load without its `host:` functions, for tools. Calling one then fails.
 *
 * # Safety
 *
 * `loader` is NULL, or was made and not yet freed.
 */
void onplay_loader_allow_missing_functions(struct OnplayLoader *loader);

/**
 * Sets how many games each `Onplay` that it opens holds at most. The default is 100,000.
 *
 * # Safety
 *
 * `loader` is NULL, or was made and not yet freed.
 */
void onplay_loader_max_games(struct OnplayLoader *loader, size_t most);

/**
 * Loads a pack's folder, or its one YAML file. The loader can be used again, or freed at once.
 *
 * On failure it gives NULL and sets `*error`, for `onplay_free`, to an error reply of the
 * protocol, whose `problems` each have a file, a line, a column and a message. On success it sets
 * `*error` to NULL.
 *
 * # Safety
 *
 * `loader` is NULL, or was made and not yet freed. `pack` is NULL or ends in a zero byte. `error`
 * is NULL or can be written.
 */
struct Onplay *onplay_loader_open(const struct OnplayLoader *loader,
                                  const char *pack,
                                  char **error);

/**
 * As `onplay_loader_open`, for the pack in the folder `root` ("" for the top) of the files that
 * the loader was given. The files outside it are there for `extends` to name.
 *
 * # Safety
 *
 * As for `onplay_loader_open`.
 */
struct Onplay *onplay_loader_open_files(const struct OnplayLoader *loader,
                                        const char *root,
                                        char **error);

/**
 * Frees a loader. What it has opened stays open. NULL is ignored.
 *
 * # Safety
 *
 * `loader` is NULL, or was made and not yet freed.
 */
void onplay_loader_free(struct OnplayLoader *loader);

/**
 * Loads a pack's folder, or its one YAML file. All texts in this interface are UTF-8.
 *
 * On failure it gives NULL and sets `*error` to the problems, for `onplay_free`. On success it
 * sets `*error` to NULL. The pack's `host:` functions fail when they are called; an
 * `OnplayLoader` can supply them.
 *
 * # Safety
 *
 * `pack` is NULL or ends in a zero byte. `error` is NULL or can be written.
 */
struct Onplay *onplay_open(const char *pack, char **error);

/**
 * As `onplay_open`, for a pack that is not on disk: `files` is a JSON object that maps each
 * file's path to its text, as in `{"game.yaml": "..."}`.
 *
 * # Safety
 *
 * As for `onplay_open`.
 */
struct Onplay *onplay_open_files(const char *files, char **error);

/**
 * As `onplay_open_files`, for the pack in the folder `root` of those files. The files outside it
 * are there for `extends` to name.
 *
 * # Safety
 *
 * As for `onplay_open`, and `root` is NULL or ends in a zero byte.
 */
struct Onplay *onplay_open_files_in(const char *files, const char *root, char **error);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* ONPLAY_H */
