"""Every rule, in order of precedence.

One name in one scope is one mistake and gets one code: that of the first rule to report it.
"""

from . import (
    class_bodies, class_cell, closures, declarations, hidden_attributes, lost_writes, metaclasses,
    namespace_writes, overwrites, private_names, shadowing, unbound,
)

RULES = (
    declarations.scope_error,
    class_bodies.skipped_enclosing_variable,
    class_bodies.invisible_class_variable,
    class_bodies.bare_class_attribute,
    hidden_attributes.attribute_hides_global,
    private_names.mangled_name_misses,
    namespace_writes.write_through_locals,
    class_cell.class_cell_bound,
    metaclasses.class_cell_dropped,
    class_cell.unusable_super,
    class_cell.class_cell_of_rebuilt_class,
    declarations.global_for_nonlocal,
    closures.inlined_variable_breaks_closure,
    unbound.read_after_handler,
    unbound.never_bound,
    unbound.unbound_on_a_path,
    closures.late_binding,
    lost_writes.lost_write,
    declarations.unused_nonlocal,
    declarations.unused_global,
    declarations.global_at_module_level,
    overwrites.hidden_callable_is_called,
    overwrites.loop_variable_overwritten,
    shadowing.local_hides_global,
    overwrites.stale_loop_variable,
    unbound.possibly_unbound,
    unbound.bound_only_in_main_block,
    shadowing.parameter_hides_global,
    shadowing.hides_enclosing_variable,
    shadowing.hides_builtin,
)
