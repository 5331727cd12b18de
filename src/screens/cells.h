/* The engine and the interface know nothing of each other, so each has its own pair of numbers. */
#ifndef SCREENS_CELLS_H
#define SCREENS_CELLS_H

#include "ui/canvas.h"

#include <gridplay/core.h>

static inline spot spot_of(gp_point cell)
{
    return (spot){cell.x, cell.y};
}

static inline gp_point point_of(spot cell)
{
    return (gp_point){cell.x, cell.y};
}

#endif
