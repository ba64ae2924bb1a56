"""Every rule, in order of precedence.

One name in one scope is one mistake and gets one code: that of the first rule to report it.
`Rule.may_follow` has the exceptions.
"""

from . import (
    class_bodies, class_cell, closures, declarations, hidden_attributes, ignored_parameters,
    leftovers, loop_variables, lost_writes, metaclasses, namespace_writes, never_bound, patterns,
    private_names, shadowing, unbound, uncallables,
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
    patterns.pattern_captures_constant,
    unbound.read_after_handler,
    never_bound.never_bound,
    unbound.unbound_on_a_path,
    closures.late_binding,
    lost_writes.lost_write,
    declarations.unused_nonlocal,
    declarations.unused_global,
    declarations.global_at_module_level,
    uncallables.hidden_name_is_used,
    loop_variables.loop_variable_overwritten,
    ignored_parameters.global_read_for_parameter,
    leftovers.leftover_loop_variable,
    shadowing.local_hides_global,
    leftovers.stale_loop_variable,
    unbound.possibly_unbound,
    closures.possible_late_binding,
    never_bound.bound_only_in_main_block,
    shadowing.parameter_hides_global,
    shadowing.hides_enclosing_variable,
    shadowing.hides_builtin,
)
