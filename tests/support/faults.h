/* Trouble for a test's own process, from then on. */
#ifndef SUPPORT_FAULTS_H
#define SUPPORT_FAULTS_H

enum { ROOM_ON_A_FULL_DISK = 1 << 14 };

/* Writes stop part way, as on a disk that fills: no file can grow past ROOM_ON_A_FULL_DISK. */
void fill_the_disk(void);

/* Makes file modes count even when the tests run as root. */
void drop_privileges(void);

#endif
