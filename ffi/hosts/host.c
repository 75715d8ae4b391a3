/* Plays one game through the C library, always taking the first options. On the way it saves, and
 * at the end it loads that save.
 *
 *     host PACK MATCH
 *
 * A real host reads replies with a JSON library. This one needs so little that it searches the text.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "onplay.h"

/* Gives the reply, for onplay_free. A refusal ends the program. */
static char *ask(Onplay *table, const char *request) {
    char *reply = onplay_request(table, request);
    if (strstr(reply, "{\"ok\":true") != reply) {
        fprintf(stderr, "%s\n", reply);
        exit(1);
    }
    return reply;
}

/* Takes as many of the first options as the decision needs. */
static char *answer(Onplay *table, const char *decision) {
    char request[512] = "{\"op\":\"answer\",\"picks\":[";
    int fewest = atoi(strstr(decision, "\"min\":") + strlen("\"min\":"));
    for (int pick = 0; pick < fewest && pick < 100; pick++) {
        sprintf(request + strlen(request), pick == 0 ? "%d" : ",%d", pick);
    }
    return ask(table, strcat(request, "]}"));
}

int main(int argc, char **argv) {
    if (argc != 3) {
        fprintf(stderr, "usage: host PACK MATCH\n");
        return 2;
    }
    char *error;
    Onplay *table = onplay_open(argv[1], &error);
    if (table == NULL) {
        fprintf(stderr, "%s\n", error);
        onplay_free(error);
        return 1;
    }

    char request[256];
    snprintf(request, sizeof request, "{\"op\":\"new\",\"match\":\"%s\",\"seed\":7}", argv[2]);
    char *reply = ask(table, request);
    char *saved = ask(table, "{\"op\":\"save\"}");
    int answers = 0;
    for (; strstr(reply, "\"decision\":null") == NULL; answers++) {
        char *next = answer(table, reply);
        onplay_free(reply);
        reply = next;
    }
    printf("%d answers, %s\n", answers, strstr(reply, "\"outcome\""));
    onplay_free(reply);

    /* The reply {"ok":true,"save":"…"} becomes the request {"op":"load","save":"…"}. */
    char *load = malloc(strlen(saved) + 16);
    sprintf(load, "{\"op\":\"load\",%s", strstr(saved, "\"save\":"));
    onplay_free(ask(table, load));
    puts("loaded the first decision again");

    free(load);
    onplay_free(saved);
    onplay_close(table);
    return 0;
}
