#include "cli/mines.h"
#include "cli/mines_request.h"

#include <stdio.h>

exit_code run_mines_play(const arguments *given)
{
    return report("%s: this mode is not built yet", given->command->name);
}

exit_code run_mines_stats(const arguments *given)
{
    gp_grid *field = mines_field_from(given);
    if (field == NULL) {
        return EXIT_TROUBLE;
    }
    gp_error error;
    gp_mines_measures measures;
    const bool measured = gp_mines_measure(field, &measures, &error);
    gp_grid_free(field);
    if (!measured) {
        return report_error(NULL, &error);
    }
    printf("3bv: %d\nopenings: %d\nzini: %d\n", measures.three_bv, measures.openings,
           measures.zini);
    return EXIT_DONE;
}
