/* Sokoban positions written on one line, with `/` between rows. The test owns what these return. */
#ifndef SUPPORT_POSITION_H
#define SUPPORT_POSITION_H

#include <gridplay/sokoban.h>

const gp_grid *position_from(const char *rows);
const char *position_text(const gp_grid *position);

#endif
