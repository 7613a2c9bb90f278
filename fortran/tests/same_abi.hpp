// Whether gfortran's C spelling of a declaration is passed exactly as the header's is.
#include <type_traits>

template <class T> constexpr size_t width = sizeof(T);
template <> inline constexpr size_t width<void> = 0;

// Fortran has no unsigned integers, and its c_ptr stands for a pointer to anything. gfortran
// spells a c_ptr as void * whether or not it has `value`, so only running a call can check that.
template <class C, class Fortran> constexpr bool same_abi() {
    if constexpr (std::is_pointer_v<C> && std::is_pointer_v<Fortran>) {
        using To = std::remove_cv_t<std::remove_pointer_t<C>>;
        using FortranTo = std::remove_cv_t<std::remove_pointer_t<Fortran>>;
        if constexpr (std::is_void_v<FortranTo> || std::is_function_v<FortranTo>)
            return true;
        else
            return same_abi<To, FortranTo>();
    } else {
        return width<C> == width<Fortran> && std::is_pointer_v<C> == std::is_pointer_v<Fortran> &&
               std::is_integral_v<C> == std::is_integral_v<Fortran>;
    }
}

template <class R, class... P, class FortranR, class... FortranP>
constexpr bool same_call(R (*)(P...), FortranR (*)(FortranP...)) {
    return same_abi<R, FortranR>() && (same_abi<P, FortranP>() && ...);
}

#define CHECK_FUNCTION(name) static_assert(same_call(::name, fortran::name), #name);
#define CHECK_STRUCT(c, name) static_assert(sizeof(::c) == sizeof(fortran::name), #name);
#define CHECK_FIELD(c, name, field)                                                                \
    static_assert(offsetof(::c, field) == offsetof(fortran::name, field) &&                        \
                      sizeof(::c::field) == sizeof(fortran::name::field),                          \
                  #name "%" #field);
