/* The one editor, for path maps, Sokoban levels and mine fields. */
#ifndef SCREENS_EDITOR_EDITOR_H
#define SCREENS_EDITOR_EDITOR_H

#include "store/document.h"
#include "store/profile.h"
#include "ui/screen.h"

typedef struct {
    const char *name; /* as document_open takes it */
    grid_kind kind;
    int level; /* from 1, or 0 */
    int width; /* 0 leaves a file as it is, and makes a new one fit the window */
    int height;
} editor_request;

screen *editor_new(const profile *user, const editor_request *request, gp_error *error);

#endif
