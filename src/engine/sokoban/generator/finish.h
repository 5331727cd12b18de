/* Turns the best position of a finished search into a level and its solution. */
#ifndef ENGINE_SOKOBAN_GENERATOR_FINISH_H
#define ENGINE_SOKOBAN_GENERATOR_FINISH_H

#include "engine/core/text.h"
#include "engine/sokoban/generator/pulls.h"
#include "engine/sokoban/generator/room.h"

gp_grid *gp_finish_level(const gp_pulls *search, gp_room room, gp_random random, gp_text *solution,
                         gp_error *error);

#endif
