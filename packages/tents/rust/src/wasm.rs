seedcore::grid_exports!(crate::Tents, crate::EDITIONS);
