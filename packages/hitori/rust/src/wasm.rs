seedcore::grid_exports!(crate::Hitori, crate::EDITIONS);
