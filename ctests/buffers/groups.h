#ifndef MPISHIM_TESTS_BUFFER_GROUPS_H
#define MPISHIM_TESTS_BUFFER_GROUPS_H

void test_sources(void);
void test_dlpack(void);
void test_sections(void);
void test_datatypes(void);
void test_alloc_mem(void);
void test_options(void);
void test_read_only(void);
void test_half_floats(void);
void test_elements(void);
void test_layouts(void);

#endif
