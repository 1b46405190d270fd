/** Rewrites a kind's stored objects in its storage version, with backups that can be restored. */
@NullMarked
package planescope.migration;

import org.jspecify.annotations.NullMarked;
