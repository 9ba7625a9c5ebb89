seedcore::grid_exports!(crate::Kakuro);
